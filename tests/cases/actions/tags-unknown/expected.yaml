errors: [unknown-tag]
errorData: [{ tag: damage.cold }]
