export const useTales = () => ({});
export const Tales = (_: { fighting: boolean }) => null;
