"""python -m site_builder.gpt2.record EXAMPLES.yaml"""

from ..models import record, recorded_heads

if __name__ == "__main__":
    record.main(recorded_heads.recordings)
