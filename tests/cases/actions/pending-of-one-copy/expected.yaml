outcome: { result: done, data: { paths: [{ entry: s, choice: [terrain] }, { entry: s, choice: [terrain] }] } }
log: [{ option: woods }, { option: marsh }]
