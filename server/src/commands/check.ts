export function check(): Promise<void> {
  return Promise.reject(new Error('Not written yet'));
}
