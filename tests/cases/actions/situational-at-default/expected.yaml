status: finished
