// Stands in for the writers that read fonts from disk or use Node's streams.
export function write() {
  throw new RangeError('pdf and xlsx are written only under Node');
}
