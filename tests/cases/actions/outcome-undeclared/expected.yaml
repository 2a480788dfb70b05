errors: [undeclared-result]
errorData: [{ result: cost }]
