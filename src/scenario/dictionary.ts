/** Words that scenarios repeat, known to both ends of a link so that it stays short. Links depend on every byte. */
export const DICTIONARY = [
  '"query":"Q1","hopEvery":0,"networkSlowdown":1,"costs":{"probe":1e-7,"insert":0.00001,"buffer":0.000001,"map":',
  '"message":"pageBytes":2048,"pageTransfer":0.0001,"packetBytes":1024,"latency":0.000007,"megabitsPerSecond":1000,',
  '"cacheTuples":50000},"maxSteps":9000,"gate":0.05,"deadBandReading":"successive"[{"name":"","scenario":',
  '"trace","values":["sine","low":"square","high":"hold":5"poisson-cyclic","period":5}},',
  '{"load":{"kind":"poisson","rate":3,"jobLength":1,"start":0,"stop":10000}},"lqr-normalized""lqr-incremental"',
  '{"version":1,"lab":"tuning","seed":1,"steps":30,"machines":[{"load":{"kind":"constant","level":1}},',
  '{"load":{"kind":"constant","level":3}}],"controller":{"kind":"lqr","Q":{"error":1,"integral":1},"R":10,',
  '"exactModel":false,"smoothStart":false,"antiWindup":false,"projection":false,"frozenGain":false,"deadBand":0,',
  '"settling":0},"plant":{"noise":0,"delay":0,"disturbance":0,"initialAllocation":null,"movePrice":1}}',
].join('');
