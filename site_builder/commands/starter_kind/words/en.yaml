temperature: Temperature
weights: Weights
largest: "The largest weight is {weight}, on **{token}**."
