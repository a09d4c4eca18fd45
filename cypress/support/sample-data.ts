/** What the browser suites put into a shop. It needs neither Node nor a browser, so Cypress uses it too. */

export const PASSWORD = 'Str0ng!pass';

export const ADDRESS = {
  name: '',
  mobile: '9876543210',
  flat: 'Flat 12, Test Towers',
  landmark: 'Opposite the park',
  street: 'Station Road',
  city: 'Pune',
  state: 'Maharashtra',
  country: 'India',
  pinCode: '411001',
};

/** Eight letters and digits that no earlier run has used. */
export function unique(): string {
  return Math.random().toString(36).slice(2, 10).padEnd(8, 'x');
}

export function newPerson() {
  const tag = unique();
  return { username: `Test ${tag}`, email: `${tag}@example.in`, password: PASSWORD };
}

export function newProduct() {
  return {
    title: `Kettle ${unique()}`,
    description: 'Made by a test.',
    brand: 'Testware',
    price: 799,
    quantity: 10,
  };
}

/** A 9 by 10 green PNG, in base64. */
export const PICTURE =
  'iVBORw0KGgoAAAANSUhEUgAAAAkAAAAKCAMAAABR24SMAAAAA1BMVEXD6K6TWuLIAAAACXBIWXMAAAPoAAAD6AG1e1JrAAAADElEQVQImWNgoD0AAABkAAHTeRGDAAAAAElFTkSuQmCC';
