declare const SITE: { version: string; files: Record<string, string> };
