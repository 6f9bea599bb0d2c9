table: 按行排列和按列排列的 embedding，以及二者的乘积
rows: $X$：query
columns: $X^{\top}$：key
meeting: “{query}”所在的行与“{key}”所在的列相遇
