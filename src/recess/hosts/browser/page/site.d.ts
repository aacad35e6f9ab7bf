declare const SITE: { version: string; files: string[] };
