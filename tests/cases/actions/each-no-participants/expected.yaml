status: finished
proposedChanges: []
