temperature: 温度
weights: 权重
largest: "**{token}** 的权重最大，为 {weight}。"
