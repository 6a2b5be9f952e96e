// `sessionStorage` and `localStorage`, which throw when a browser blocks them or they are full.
// What they refuse is held in memory until the page is closed.

/** @param {() => Storage} open */
function withFallback(open) {
  /** @type {Map<string, string>} */
  const refused = new Map();
  /** @type {<Result>(use: (storage: Storage) => Result) => Result | null} */
  const attempt = (use) => {
    try {
      return use(open());
    } catch {
      return null;
    }
  };
  return {
    keys: () => [...new Set([...attempt(Object.keys) ?? [], ...refused.keys()])],
    /** @param {string} key */
    getItem: (key) => refused.get(key) ?? attempt((it) => it.getItem(key)),
    /** @type {(key: string, value: string) => void} */
    setItem(key, value) {
      refused.set(key, value);
      attempt((it) => {
        it.setItem(key, value);
        refused.delete(key);
      });
    },
    /** @param {string} key */
    removeItem(key) {
      refused.delete(key);
      attempt((it) => it.removeItem(key));
    },
  };
}

export const session = withFallback(() => sessionStorage);
export const local = withFallback(() => localStorage);
