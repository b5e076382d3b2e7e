// All of the night run that the page fetches when the mode is chosen.

export { FULL_CONTENT } from '../../../../rules/shadow-bounce/night/content';
