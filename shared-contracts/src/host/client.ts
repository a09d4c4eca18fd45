import axios, { type AxiosInstance } from 'axios';

/** The page's one HTTP client. The shell watches its replies for a session that has ended. */
export const client: AxiosInstance = axios.create({
  timeout: 30_000,
  // A list goes out as `brand=A&brand=B`, which is how the server reads one.
  paramsSerializer: { indexes: null },
});
