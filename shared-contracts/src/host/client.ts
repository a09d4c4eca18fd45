import axios, { type AxiosInstance } from 'axios';

/** The page's one HTTP client. The shell watches its replies for a session that has ended. */
export const client: AxiosInstance = axios.create({ timeout: 30_000 });
