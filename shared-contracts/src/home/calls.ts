import { array } from 'yup';
import { defineCall } from '../api/call';
import { homeLayoutInputSchema } from './inputs';
import { filledSectionSchema, homeLayoutSchema } from './section';

export const getHome = defineCall({
  method: 'GET',
  path: '/api/home',
  access: 'public',
  summary: "The home page's sections with their goods, except those that have nothing to show",
  reply: array(filledSectionSchema).defined(),
});

export const getHomeLayout = defineCall({
  method: 'GET',
  path: '/api/manage/home',
  access: 'super-admin',
  summary: "The home page's sections, as the merchant edits them",
  reply: homeLayoutSchema,
});

export const saveHomeLayout = defineCall({
  ...getHomeLayout,
  method: 'PUT',
  summary: "Replaces the home page's sections. With none, it has those of a new shop",
  body: homeLayoutInputSchema,
});
