outcome: { result: dodged }
