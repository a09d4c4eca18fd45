export function backup(_file: string): Promise<void> {
  return Promise.reject(new Error('Not written yet'));
}
