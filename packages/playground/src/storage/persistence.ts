/** Asks the browser not to clear what is stored when it runs short of room. It may ask the visitor. */
export function askForPersistence(): void {
  // A page that is not served securely has no storage manager.
  if ('storage' in navigator) void navigator.storage.persist();
}
