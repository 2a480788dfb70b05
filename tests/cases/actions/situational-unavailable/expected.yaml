errors: [situational-unavailable]
errorData: [{ situational: test-skirmish:raging }]
