export function openOnline(){}
