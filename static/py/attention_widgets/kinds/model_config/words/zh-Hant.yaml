preset: 模型
own: 你自己的內容
config: "`config.json`：可以修改，或貼上別的"
scheme: 注意力類型
schemes:
  mha: 多頭（MHA）
  gqa: 分組查詢（GQA）
  mqa: 多查詢（MQA）
  mla: 潛在（MLA）
per_token: 每個 token 快取幾個數
layer: 一層裡的各個投影：輸入 → 輸出
cached: 存入快取
stack: 所有的層，由前到後
layers:
  full: 看得到全文：{count} 層
  window: 視窗為 {window}：{count} 層
  state: 狀態大小固定：{count} 層
tokens: 目前的 token 數
cache: 快取（每個數 2 位元組）
parameters: 注意力的參數
work: 一個 token 的乘加次數（十億次）
projections: 投影
scores: 分數與混合
beyond: 檔案裡的上下文長度只有 {context} 個 token。
stale: 圖中仍是上一份讀得懂的內容。
notes:
  unnamed: 沒有 `model_type`，因此當作一個完全照這些設定運作的解碼器。
  ignored: "`{name}` 的程式碼不讀這些設定，所以它們不起作用：`{keys}`。"
  nested: 語言模型的設定放在 `{key}` 底下。
  latent: 以 `kv_lora_rank` 為準：不管 `num_key_value_heads` 寫多少，每層只快取 {rank} 個潛在數值和 {rope} 個旋轉數值。運算量以併入形式計算。
  gated: 這個系列的 `q_proj` 是兩倍寬，因為它還要算出控制輸出的閘門。
  multi_query: "`multi_query` 是 true，所以 key 和 value 只有一組。"
  no_kv_heads: 沒有 `num_key_value_heads`，因此當作每個 head 都有自己的 key 和 value。
  window_off: "`use_sliding_window` 是 false，所以 `sliding_window` 不起作用。"
  state: 狀態大小固定的層不快取 key。它們的狀態、參數和運算量都沒有算進來。
  rope: 位置：RoPE，底數 {base}。排法得看程式碼。
  stretched: 為了處理長文，RoPE 的轉速用 `{name}` 方法調整過。
  alibi: 位置：ALiBi，依距離在分數上扣分。
  table: 位置：一張學出來的表，加在 embedding 上。
  no_positions: 光看這個檔案**無法判斷**位置怎麼加入，請看程式碼。
  assumed: 檔案沒寫，依 `transformers` 對這個系列的做法補上：`{keys}`。
errors:
  empty: 沒有內容可讀。請貼上一份 `config.json`，或選一個模型。
  long: 這段文字有 {length} 個字元，上限是 {most}。`config.json` 通常只有幾千個字元，是不是貼錯檔案了？
  no_object: 找不到任何設定。請連同最外層的大括號，貼上整個檔案。
  cut_short: 括號還沒關上，文字就結束了。請貼上整個檔案。
  syntax: 第 {line} 行文字既不是 JSON，也不是 Python 字典。請看看那裡或前一行的結尾，是不是少了逗號、引號或值。算式請改寫成結果。
  more: 設定在第 {line} 行文字就結束了，後面卻還有內容。請只留一個檔案。
  deep: 括號超過了 {most} 層。
  missing: 找不到 `{key}`，適用於這個模型的其他寫法也沒有。如果檔案是沿用預設值，請改貼 `print(model.config)` 印出的內容。
  size: "`{key}` 是 `{value}`，但它必須是 1 到 {most} 之間的整數，而且不加引號。"
  flag: "`{key}` 是 `{value}`。它只能是 true 或 false，而且不加引號。"
  uneven_width: 寬度 {width} 無法平分給 {heads} 個 head。請改掉其中一個，或寫明 `head_dim`（如果這個系列會讀它）。
  uneven_groups: "{heads} 個 query head 無法平均共用 {kv_heads} 個 KV head。`num_key_value_heads` 必須整除 `num_attention_heads`。"
  layer_types: "`layer_types` 必須是串列，每層一項，而這個模型有 {layers} 層。"
  encoder: "`{name}` 是編碼器：整段文字一次讀完，不留快取。這個工具只處理解碼器。"
  two_stacks: "`is_encoder_decoder` 是 true：這個模型有編碼器和解碼器兩疊，中間以交叉注意力相連。這個工具只處理純解碼器。"
  twice: "`{key}` 和 `{other}` 是同一項設定，值卻不一樣。請只留一個。"
  recurrent: "`{name}` 沒有注意力，也就沒有 KV 快取：每一層只保留一個大小固定的狀態。"
  unknown: 這個工具不認得 `{name}` 系列。各項設定是什麼意思，得看模型的程式碼，所以這裡不給數字。如果你確定它是普通的解碼器，刪掉 `model_type`，就會照字面解讀。
  both_ways: "`{key}` 是 `{value}`，所以 token 也看得到排在自己之後的 token，跟編碼器一樣。這個工具只處理因果解碼器。"
  uncounted: 這個工具無法判斷下列設定對注意力有什麼影響，所以不給數字：`{keys}`。你確定沒有影響的，可以刪掉。
  layer_type: 光看這些設定，無法判斷 `{name}` 這種層會保留什麼，所以不給數字。
  half_read: "`{name}` 的各層不理會 `{key}`，`transformers` 的快取卻可能照著它做，所以給哪個數字都不對。請刪掉這項設定。"
