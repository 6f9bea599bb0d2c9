"""Language models: their recordings, what a widget knows of them, and the jobs that run them."""
