errors: [unknown-tag]
errorData: [{ field: test:knack, tag: lore }]
