table: The embeddings as rows and as columns, and their product
rows: $X$, queries
columns: $X^{\top}$, keys
meeting: The row of "{query}" meets the column of "{key}"
