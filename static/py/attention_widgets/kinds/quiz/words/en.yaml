right: Right.
wrong: Not quite.
review: Back to the section
score: "**{score} of {total}** right at the first try, {answered} answered"
last_score: "Last finished attempt: {score} of {total}"
first_right: Your first answer was right, and that is the one that counts.
first_wrong: The score counts your first answer, which was wrong.
retry: Retry {new_numbers}
new_numbers: with new numbers
keys: Arrow keys move; Space answers.
number: Your answer
within: Your answer, to within {tolerance}
check: Check
other: Work it through once more.
not_a_number: Type one number, such as 0.5, 0,5 or 1/2. This has not counted as an answer.
either_number: That could be {whole} or {part}. Type the one that you mean.
put_away: Your earlier answers are put away. You can bring them back until you answer again.
undo: Bring them back
outdated: You answered “{answer}”, but the question has changed since. Please answer it again.
answered: "**{answered} of {total}** answered"
homework: This is homework, so the page does not mark it. You can change any answer until you hand it in.
kept: You answered this on an earlier version of the page. That answer is handed in, unless you answer again.
