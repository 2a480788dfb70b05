id: markers.turned
type: marker
