declare module 'json-source-map' {
  export interface Location {
    pos: number;
  }
  export interface Mapping {
    key?: Location;
    keyEnd?: Location;
    value: Location;
    valueEnd: Location;
  }
  export function parse(text: string): { pointers: Record<string, Mapping | undefined> };
}
