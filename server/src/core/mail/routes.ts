export const mailRoutes = [];
