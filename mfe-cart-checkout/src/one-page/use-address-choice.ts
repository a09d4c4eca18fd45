import type { Address, AddressFields } from '@haat/shared-contracts/addresses/address';
import { addAddress, editAddress } from '@haat/shared-contracts/addresses/calls';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { useState } from 'react';

export interface AddressChoice {
  /** The saved addresses to choose from. */
  options: Address[];
  /** Undefined while a new one is being typed. */
  chosen: Address | undefined;
  /** The chosen address is the default, which a quote assumes. */
  isDefault: boolean;
  /** The chosen address was changed elsewhere since the page opened. */
  hasChanged: boolean;
  choose: (addressId: string | undefined) => void;
  /** Saves the typed address. After a refused order, a second save corrects the first. */
  save: (fields: AddressFields) => Promise<Address | undefined>;
}

/** `book` has the default address first. */
export function useAddressChoice(book: Address[]): AddressChoice {
  const [firstSeen] = useState(book);
  const [chosenId, choose] = useState(book[0]?._id);
  const [addedId, setAddedId] = useState<string>();
  const isInBook = (id: string | undefined): boolean => book.some(({ _id }) => _id === id);
  const saving = useMutation({
    mutationFn: async (body: AddressFields) => {
      const reply = await (addedId && isInBook(addedId)
        ? callApi(editAddress, { params: { addressId: addedId }, body, basedOn: undefined })
        : callApi(addAddress, { body }));
      if (reply && !isInBook(reply.data._id)) setAddedId(reply.data._id);
      return reply?.data;
    },
    meta: { failureNotice: true },
  });

  const options = book.filter(({ _id }) => _id !== addedId);
  const chosen = options.find(({ _id }) => _id === chosenId);
  const asFirstSeen = firstSeen.find(({ _id }) => _id === chosen?._id);
  return {
    options,
    chosen,
    isDefault: chosen !== undefined && chosen._id === book[0]?._id,
    hasChanged: asFirstSeen !== undefined && JSON.stringify(asFirstSeen) !== JSON.stringify(chosen),
    choose,
    save: saving.mutateAsync,
  };
}
