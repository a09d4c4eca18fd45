/** What a Vendure storefront sends. None asks for more than Haat's reply to the same call holds. */

const REFUSAL = '... on ErrorResult { message }';
const LINES = 'lines { quantity unitPriceWithTax productVariant { id name } }';

export const SEARCH = `query ($input: SearchInput!, $counted: Boolean!) {
  search(input: $input) {
    totalItems @include(if: $counted)
    items {
      productId productName slug description inStock productAsset { preview }
      priceWithTax { ... on PriceRange { min max } ... on SinglePrice { value } }
    }
  }
}`;

export const PRODUCT = `query ($id: ID!) {
  product(id: $id) {
    id name description assets { preview } facetValues { name }
    variants { id sku price priceWithTax stockLevel options { name } }
  }
}`;

export const REGISTER = `mutation ($email: String!, $password: String!) {
  registerCustomerAccount(input: { emailAddress: $email, password: $password }) { ${REFUSAL} }
  login(username: $email, password: $password) { ${REFUSAL} }
}`;

export const FILL_CART = `mutation ($lines: [AddItemInput!]!) {
  addItemsToOrder(inputs: $lines) { order { totalWithTax ${LINES} } }
}`;

/** A storefront usually sends these four one by one. Together they are the least that places an order. */
export const PLACE_ORDER = `mutation ($address: CreateAddressInput!) {
  setOrderShippingAddress(input: $address) { ${REFUSAL} }
  setOrderShippingMethod(shippingMethodId: [1]) { ${REFUSAL} }
  transitionOrderToState(state: "ArrangingPayment") { ${REFUSAL} }
  addPaymentToOrder(input: { method: "cash", metadata: {} }) {
    ${REFUSAL} ... on Order { code state totalWithTax lines { quantity } }
  }
}`;
