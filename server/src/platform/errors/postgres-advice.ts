const ADVICE: [RegExp, string][] = [
  [
    /^(\w*SELF_SIGNED_CERT\w*|UNABLE_TO_(GET_ISSUER_CERT\w*|VERIFY_LEAF_SIGNATURE)|CERT_(UNTRUSTED|SIGNATURE_FAILURE)|INVALID_CA)$/,
    'its TLS certificate cannot be verified, so add sslrootcert=FILE to DATABASE_URL, where FILE holds the certificate of the authority that signed it',
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID$/,
    'its TLS certificate is for another host, so put that name in DATABASE_URL, or give PostgreSQL a certificate for this one and check sslrootcert',
  ],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/,
    "its TLS certificate is not valid at this time, so check this machine's clock, and renew the certificate or the one in sslrootcert",
  ],
];

/** What to do about a certificate that was refused. Undefined for any other error. */
export function certificateAdvice(error: unknown): string | undefined {
  const { code = '' } = (error ?? {}) as NodeJS.ErrnoException;
  return ADVICE.find(([codes]) => codes.test(code))?.[1];
}

/** Completes the sentence that says why PostgreSQL cannot be used. */
export function connectionAdvice(error: unknown): string {
  // The driver opens no file but those that the URL names.
  if ((error as NodeJS.ErrnoException).syscall === 'open') {
    return 'so check the files that sslrootcert, sslcert and sslkey name in DATABASE_URL';
  }
  const advice = certificateAdvice(error);
  return advice ? `because ${advice}` : 'so check that PostgreSQL is running and DATABASE_URL is right';
}
