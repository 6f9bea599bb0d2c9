temperature: 溫度
weights: 權重
largest: "最大的權重是 {weight}，落在 **{token}** 上。"
