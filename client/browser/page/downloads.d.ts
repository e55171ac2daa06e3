// The script that pack.py makes: what there is to download. Sizes are in bytes, as sent.
export interface Download {
    url: string;
    size: number;
}

export const PROGRAM: Download;
// All that the first frame needs.
export const CONTENT: Download;
// Each holds the files whose names begin with its prefix.
export const SOUNDS: (Download & {prefix: string})[];
