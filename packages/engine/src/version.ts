/** The release of the package. A test holds it equal to the version in package.json. */
export const VERSION: string = "1.1.0";
