export function createTutor(){}
