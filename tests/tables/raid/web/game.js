export const title = "Raid";
