/** The release of the package. A test holds it equal to the version in package.json. */
export const VERSION: string = "2.0.0";
