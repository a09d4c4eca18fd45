import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import { isIndia, readPinCode } from '@haat/shared-contracts/addresses/address-rules';
import { lookUpPinCode } from '@haat/shared-contracts/addresses/calls';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { useFormikContext } from 'formik';
import { useEffect, useRef } from 'react';

/**
 * Fills in the form's city and state from its PIN code. It never replaces what the person or the browser's autofill
 * has entered. Returns true if the city is left for the person to type.
 */
export function usePinCodeFill(): boolean {
  const { values, setFieldValue, validateForm } = useFormikContext<AddressFields>();
  const pinCode = (isIndia(values.country) && readPinCode(values.pinCode)) || '';
  const { data: place, isError } = useQuery({
    queryKey: ['pin-codes', pinCode],
    queryFn: async ({ signal }) => (await callApi(lookUpPinCode, { params: { pinCode }, signal })).data,
    enabled: pinCode !== '',
    staleTime: Infinity,
  });
  const filled = useRef({ pinCode, city: values.city, state: values.state });

  useEffect(() => {
    const earlier = filled.current;
    if (!place || earlier.pinCode === pinCode) return;
    filled.current = { pinCode, ...place };
    const next = { ...values };
    for (const field of ['city', 'state'] as const) {
      if (values[field] !== '' && values[field] !== earlier[field]) continue;
      next[field] = place[field];
      void setFieldValue(field, place[field], false);
    }
    void validateForm(next);
  }, [place, pinCode, values, setFieldValue, validateForm]);

  return values.city === '' && (isError || place?.city === '');
}
