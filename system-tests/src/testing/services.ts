export function service(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. Run this test through \`.ci/with-services --s3\`.`);
  return value;
}

/** The settings for an empty folder of the tests' bucket, which ends with the services. */
export function newBucketFolder(name: string) {
  return {
    S3_URL: `${service('TEST_S3_URL')}/${name}`,
    S3_ACCESS_KEY_ID: service('TEST_S3_ACCESS_KEY_ID'),
    S3_SECRET_ACCESS_KEY: service('TEST_S3_SECRET_ACCESS_KEY'),
  };
}
