export { effectPicture, pictureFor, type Pictured } from './content.ts';
export { portraitFor } from './portraits.ts';
export { firstStill } from './stills.ts';
