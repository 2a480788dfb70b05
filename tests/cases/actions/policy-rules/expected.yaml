log: [{ step: aim, by: engine, faces: [12] }, { step: landed/damage, by: app, faces: [8] }]
