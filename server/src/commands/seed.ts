export function seed(_options: { products: string; orders: string }): Promise<void> {
  return Promise.reject(new Error('Not written yet'));
}
