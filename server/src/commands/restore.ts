export function restore(_file: string, _options: { replace?: boolean }): Promise<void> {
  return Promise.reject(new Error('Not written yet'));
}
