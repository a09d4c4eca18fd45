export interface AddressFields {
  /** The recipient. Empty means the account's own name. */
  name: string;
  mobile: string;
  flat: string;
  landmark: string;
  street: string;
  city: string;
  state: string;
  country: string;
  pinCode: string;
}

export interface Address extends AddressFields {
  _id: string;
}
