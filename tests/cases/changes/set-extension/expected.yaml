ok: true
character: { extensions: { com.a: { y: [2] }, com.c: 3 } }
