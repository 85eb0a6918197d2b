import { Api } from '@offcuff/client';

export const api = new Api(new URL('.', location.href).href);
