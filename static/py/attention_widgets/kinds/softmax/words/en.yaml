drawing: The scores, under the curve of exp. Move one with the left and right arrow keys.
curve: exp(score)
score_of: The score of {token}
score: score
share: ÷ {total} = share
total: Total
lower: −{shift} to all
raise: +{shift} to all
