/** Something that the validator finds in a pack that loads. */
export interface PackProblem {
  severity: 'error' | 'warning';
  /** A JSON Pointer into the release. Under a field of a family it names the field, not the family's key. */
  path: string;
  message: string;
}
