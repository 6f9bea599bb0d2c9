table: 橫排與直排的 embedding，以及兩者的乘積
rows: $X$：query
columns: $X^{\top}$：key
meeting: 「{query}」那一列（橫）遇上「{key}」那一行（直）
